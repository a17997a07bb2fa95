// Package exercises holds your work for lesson 04. Grade it with
//
//	go tool workbook check 04
package exercises
