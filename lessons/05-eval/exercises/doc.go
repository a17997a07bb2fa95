// Package exercises holds your work for lesson 05. Grade it with
//
//	go tool workbook check 05
package exercises
