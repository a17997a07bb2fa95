// Package checks holds the checks of the exercises of lesson 05.
package checks
