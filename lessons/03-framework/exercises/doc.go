// Package exercises holds your work for lesson 03. Grade it with
//
//	go tool workbook check 03
package exercises
