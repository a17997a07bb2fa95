// Package checks holds the checks of the exercises of lesson 06.
package checks
