// Package workbook is the root of the ReAct Workbook. It has no code, only the
// tests that hold for the whole repository. Start with README.md.
package workbook
