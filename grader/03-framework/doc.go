// Package checks holds the checks of the exercises of lesson 03.
package checks
