// Package checks holds the checks of the exercises of lesson 01.
package checks
