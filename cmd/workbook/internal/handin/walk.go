package handin

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"riverview.example/workbook/grader"
)

// The limits on one submission. A whole workbook with its git history is far
// below each of them.
const (
	maxZip      = 64 << 20
	maxUnpacked = 200 << 20
	maxItems    = 20000
	maxDepth    = 32 // of folders
	maxNesting  = 3  // of zips in zips
	maxTaken    = 200
	maxTakenSum = 4 << 20
)

// A refusal ends the reading of a submission, whatever else is in it.
type refusal struct{ error }

func refusef(format string, args ...any) error { return refusal{fmt.Errorf(format, args...)} }

// A goFile is a Go file somewhere in a submission.
type goFile struct {
	item
	folder string // zips count as folders
}

func (f goFile) path() string { return path.Join(f.folder, f.name) }

// A walk lists the Go files of a submission, and keeps it within the limits.
type walk struct {
	files    []goFile
	others   []string // the first few names that are not Go files
	problems []string // what could not be read
	items    int
	unpacked uint64
}

func (w *walk) visit(items []item, folder string, depth, nesting int) error {
	if w.items += len(items); w.items > maxItems {
		return refusef("it has more than the limit of %d files", maxItems)
	}
	if depth > maxDepth {
		return refusef("its folders are more than %d deep", maxDepth)
	}
	for _, it := range items {
		var err error
		here := path.Join(folder, it.name)
		switch {
		case it.refusal != nil:
			return it.refusal
		case it.isClutter():
		case it.mode&fs.ModeSymlink != 0:
			err = fmt.Errorf("%s is a link, and links are not followed", here)
		case it.mode.IsDir():
			var inner []item
			if inner, err = it.list(); err == nil {
				err = w.visit(inner, here, depth+1, nesting)
			}
		case it.isZip():
			err = w.visitZip(it, here, depth, nesting)
		case it.mode.IsRegular() && grader.IsWork(asTyped(it.name)):
			w.files = append(w.files, goFile{it, folder})
		case len(w.others) < 3:
			w.others = append(w.others, it.name)
		}
		if _, refused := errors.AsType[refusal](err); refused {
			return err
		} else if err != nil {
			w.problems = append(w.problems, err.Error())
		}
	}
	return nil
}

func (w *walk) visitZip(it item, here string, depth, nesting int) error {
	if nesting == maxNesting {
		return refusef("it has zips in zips more than %d deep", maxNesting)
	}
	if err := w.count(it.size); err != nil {
		return err
	}
	archive, err := it.unzip()
	if err != nil {
		return err
	}
	if len(archive.File) > maxItems {
		return refusef("it has more than the limit of %d files", maxItems)
	}
	// Package zip fails a read that goes past the size that an entry claims.
	for _, file := range archive.File {
		if err := w.count(file.UncompressedSize64); err != nil {
			return err
		}
	}
	items, err := inZip(archive)
	if err != nil {
		return err
	}
	return w.visit(items, here, depth+1, nesting+1)
}

func (w *walk) count(size uint64) error {
	if size > maxUnpacked-w.unpacked {
		return refusef("it unpacks to more than the limit of %d MB", maxUnpacked>>20)
	}
	w.unpacked += size
	return nil
}
