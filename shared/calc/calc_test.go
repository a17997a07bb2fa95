package calc_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/calc"
	"riverview.example/workbook/shared/trace"
)

func TestValues(t *testing.T) {
	for expression, want := range map[string]string{
		"7/2": "3.5", "0.1 + 0.2": "0.3", "1 + 2*3": "7", "(1+2) * 3": "9", "-1 % 24": "23", "0 * -1": "0",
		"2^10": "1024", "2**10": "1024", "2*3^2": "18", "1+2^3": "9", "2^3*2": "16", "-2^2": "-4", "(-2)^2": "4",
		"2^3^2": "512", "2^-1": "0.5", "2**-1**2": "0.5", "8/2^2/2": "1", "2--3": "5", "2---3": "-1", "1e-05 * 1e05": "1",
		"round(2.5)": "3", "round(-2.5)": "-3", "round(1.005, 2)": "1.01", "round(1234, -2)": "1200", "round(2*3^2)": "18",
		"09*60 + 010": "550", "100.05": "100.05", "1 +\r\n2": "3", "6 × 7 ÷ 2 − 1": "20",
	} {
		value, err := calc.Eval(expression)
		require.NoError(t, err, expression)
		assert.Equal(t, want, calc.Format(value), expression)
	}
}

func TestRefusals(t *testing.T) {
	for expression, want := range map[string]string{
		"9**9**9": "too large", "1e999": "too large", "1/0": "division by zero", "1%0": "division by zero", "0^-1": "division by zero",
		"(-8)^0.5": "not a real number", "os.Exit(1)": "calling os.Exit is not allowed", "x+1": "x is not allowed", `"1"`: "not allowed",
		"0x10": "not allowed", "2i": "not allowed", "7//2": "// is not", "1<<2": "<< is not", "1>>2": ">> is not", "1<2": "< is not", "!1": "! is not",
		"func() {}": "not allowed", "round()": "write round(x)", "round(1, 0.5)": "whole number", " ": "empty", "1 +": "cannot read", "1; 2": "cannot read",
		strings.Repeat("(", 31) + "1" + strings.Repeat(")", 31): "nested",
		strings.Repeat("1+", 500) + "1":                         "longer than",
	} {
		_, err := calc.Eval(expression)
		assert.ErrorContains(t, err, want, expression)
	}
}

// Each sum is built from its value by the school rules, with no brackets.
func TestPrecedenceOnRandomSums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		text, want := "0", 0.0
		for range 1 + random.IntN(3) {
			text += " + 1"
			product := 1.0
			for range random.IntN(3) {
				base, exponent, top := 1+random.IntN(5), 1+random.IntN(3), 1+random.IntN(2)
				sign := random.IntN(2)
				factor := float64(1-2*sign) * math.Pow(float64(base), math.Pow(float64(exponent), float64(top)))
				op := "*/"[random.IntN(2)]
				text += fmt.Sprintf(" %c %s%d^%d**%d", op, "-"[:sign], base, exponent, top)
				if op == '*' {
					product *= factor
				} else {
					product /= factor
				}
			}
			want += product
		}
		got, err := calc.Eval(text)
		require.NoError(t, err, text)
		require.InDelta(t, want, got, 1e-9*(1+math.Abs(want)), text)
	}
}

func TestAgreesWithRecordedResults(t *testing.T) {
	corpus := os.Getenv("WORKBOOK_CORPUS")
	if corpus == "" {
		t.Skip("WORKBOOK_CORPUS is not set, so there are no recorded runs to compare with")
	}
	file, err := os.Open(filepath.Join(corpus, "airline-runs.jsonl.gz"))
	require.NoError(t, err)
	defer file.Close()
	lines, err := gzip.NewReader(file)
	require.NoError(t, err)

	compared := 0
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var run trace.Run
		require.NoError(t, decoder.Decode(&run))
		for _, step := range run.Trace() {
			if step.Tool != "calculate" {
				continue
			}
			want, err := strconv.ParseFloat(step.Observation, 64)
			require.NoError(t, err)
			got, err := calc.Eval(fmt.Sprintf("round(%s, 2)", step.Args["expression"]))
			require.NoError(t, err)
			assert.Equal(t, want, got, step.Args)
			compared++
		}
	}
	assert.Equal(t, 96, compared)
}

func FuzzEval(f *testing.F) {
	for _, seed := range []string{"round((4*4.0 + 3*3.3) / 7, 2)", "-2^3**2", "os.Exit(1)", "[]int{1}[0]", "1 % -0.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		if tree, err := calc.Parse(expression); err == nil {
			require.NotEmpty(t, calc.Draw(tree))
		}
		if value, err := calc.Eval(expression); err == nil {
			require.False(t, math.IsInf(value, 0) || math.IsNaN(value))
		}
	})
}
