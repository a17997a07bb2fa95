// Package checks holds the checks of the exercises of lesson 02.
package checks
