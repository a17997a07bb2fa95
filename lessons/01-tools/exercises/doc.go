// Package exercises holds your work for lesson 01. Grade it with
//
//	go tool workbook check 01
package exercises
