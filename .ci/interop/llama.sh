# shellcheck shell=bash
# Sourced by .ci/run. Installs llama.cpp's server and a real model that is small
# enough to answer in seconds, and names them in WORKBOOK_LLAMA_SERVER and
# WORKBOOK_LLAMA_MODEL.

llama_version=9222
llama_home="$TOOLS/llama"
llama_model="$TOOLS/smollm2-360m-q8_0.gguf"

if ! compgen -G "$llama_home/conda-meta/llama.cpp-$llama_version-*" >/dev/null; then
	rm -rf "$llama_home"
	micromamba create --quiet --yes --prefix "$llama_home" --channel conda-forge "llama.cpp=$llama_version=cpu*" || return 1
fi
if [ ! -f "$llama_model" ]; then
	llama_work="$TOOLS/llama-convert"
	rm -rf "$llama_work"
	micromamba create --quiet --yes --prefix "$llama_work" --channel conda-forge python=3.12 pip &&
		"$llama_work/bin/python" -m pip install --quiet --root-user-action ignore gguf==0.19.0 huggingface_hub==2.8.0 numpy==2.4.6 &&
		"$llama_work/bin/python" .ci/interop/llama/convert.py HuggingFaceTB/SmolLM2-360M-Instruct "$llama_work/full.gguf" &&
		"$llama_home/bin/llama-quantize" "$llama_work/full.gguf" "$llama_work/small.gguf" Q8_0 >/dev/null 2>&1 &&
		mv "$llama_work/small.gguf" "$llama_model" || return 1
	rm -rf "$llama_work"
fi
export WORKBOOK_LLAMA_SERVER="$llama_home/bin/llama-server" WORKBOOK_LLAMA_MODEL="$llama_model"
