package cloudwave_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"riverview.example/workbook/shared/agent"
	"riverview.example/workbook/shared/cloudwave"
	"riverview.example/workbook/shared/trace"
)

func TestRefundsAddUpToTheCent(t *testing.T) {
	billing := cloudwave.New()
	var all sync.WaitGroup
	for range 100 {
		all.Go(func() {
			_, err := billing.Refund(t.Context(), cloudwave.RefundArgs{UserID: " USER_0001", Amount: 0.29})
			assert.NoError(t, err)
		})
	}
	all.Wait()
	assert.EqualValues(t, 12840-2900, billing.Accounts["user_0001"].OwedCents)
}

func TestABadRefundChangesNothing(t *testing.T) {
	billing := cloudwave.New()
	for _, args := range []cloudwave.RefundArgs{{UserID: "user_0009", Amount: 1}, {UserID: "user_0001"}, {UserID: "user_0001", Amount: 1e30}} {
		observation, err := billing.Refund(t.Context(), args)
		require.NoError(t, err)
		assert.True(t, trace.IsError(observation), observation)
	}
	_, err := billing.Refund(t.Context(), cloudwave.RefundArgs{UserID: "user_0001", Amount: -1})
	require.ErrorIs(t, err, agent.ErrAborted)
	assert.Equal(t, cloudwave.New().Accounts, billing.Accounts)
}
