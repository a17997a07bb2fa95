package riverview_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/riverview"
)

func TestEachFreshCollegeDropsOneLookup(t *testing.T) {
	for range 2 {
		college := riverview.New()
		_, err := college.CourseInfo(t.Context(), riverview.CourseArgs{Code: "stat-205"})
		require.ErrorIs(t, err, riverview.ErrTimeout)
		observation, err := college.CourseInfo(t.Context(), riverview.CourseArgs{Code: "STAT 205"})
		require.NoError(t, err)
		assert.Contains(t, observation, "Statistics")
	}
}

func TestEveryPrerequisiteIsInTheCatalog(t *testing.T) {
	var codes []string
	for _, course := range riverview.New().Courses {
		codes = append(codes, course.Code)
	}
	for _, course := range riverview.New().Courses {
		assert.Subset(t, codes, course.Prerequisites)
	}
}

func TestDaysBetweenSpansCenturies(t *testing.T) {
	observation, err := riverview.DaysBetween(t.Context(), riverview.SpanArgs{Start: "1600-01-01", End: "2000-01-01"})
	require.NoError(t, err)
	assert.JSONEq(t, `{"days":146097}`, observation)
}
