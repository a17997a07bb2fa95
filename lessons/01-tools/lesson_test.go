package main

import (
	"testing"

	"riverview.example/workbook/shared/notebook/notebooktest"
)

func TestLesson(t *testing.T) { notebooktest.Check(t, lesson()) }
