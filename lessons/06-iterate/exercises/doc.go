// Package exercises holds your work for lesson 06. Grade it with
//
//	go tool workbook check 06
package exercises
