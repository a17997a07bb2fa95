// Package exercises holds your work for lesson 02. Grade it with
//
//	go tool workbook check 02
package exercises
