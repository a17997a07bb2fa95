// Package checks holds the checks of the exercises of lesson 04.
package checks
