// Package cloudwave is the workbook's second scenario: billing support at
// CloudWave, which is fictional. One of its three tools changes data.
package cloudwave

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"

	"riverview.example/workbook/shared/agent"
)

// SystemPrompt is the billing agent's policy.
const SystemPrompt = `You are the billing support agent of CloudWave.
Use the tools for every fact about an account.
If the tools cannot give you a fact, say that you do not know.`

// An Account is one customer's record. Money is kept in whole cents, since
// floats do not add up exactly.
type Account struct {
	OwedCents   int64  // negative if the customer is in credit
	BillingDate string // YYYY-MM-DD
}

// Billing is the data behind the tools. It is safe for use from many
// goroutines, once Accounts is as you want it.
type Billing struct {
	mu       sync.Mutex
	Accounts map[string]Account // by user id
}

// New returns a fresh Billing with two customers.
func New() *Billing {
	return &Billing{Accounts: map[string]Account{
		"user_0001": {OwedCents: 12840, BillingDate: "2026-09-01"},
		"user_0002": {OwedCents: 0, BillingDate: "2026-09-01"},
	}}
}

// Tools returns the three tools over a fresh Billing.
func Tools() []agent.Tool { return New().Tools() }

// Tools returns get_account_balance, get_billing_date and issue_refund.
func (b *Billing) Tools() []agent.Tool {
	return []agent.Tool{
		agent.NewTool("get_account_balance", "Look up how much a user owes, in US dollars.", b.Balance),
		agent.NewTool("get_billing_date", "Look up the date on which a user is billed.", b.BillingDate),
		agent.NewTool("issue_refund", "Refund money to a user. This changes the account and cannot be undone.", b.Refund),
	}
}

// UserArgs are the arguments of the two lookups.
type UserArgs struct {
	UserID string `json:"user_id" jsonschema:"a user id, such as user_0001"`
}

// Balance returns what a user owes.
func (b *Billing) Balance(_ context.Context, args UserArgs) (string, error) {
	return b.withAccount(args.UserID, func(id string, account *Account) string {
		return fmt.Sprintf(`{"user_id":%q,"balance":%s}`, id, dollars(account.OwedCents))
	})
}

// BillingDate returns the date on which a user is billed.
func (b *Billing) BillingDate(_ context.Context, args UserArgs) (string, error) {
	return b.withAccount(args.UserID, func(id string, account *Account) string {
		return fmt.Sprintf(`{"user_id":%q,"billing_date":%q}`, id, account.BillingDate)
	})
}

// RefundArgs are the arguments of issue_refund.
type RefundArgs struct {
	UserID string  `json:"user_id" jsonschema:"a user id, such as user_0001"`
	Amount float64 `json:"amount" jsonschema:"the amount in US dollars"`
}

// MaxRefund is the most, in dollars, that one refund may be.
const MaxRefund = 10_000

// Refund takes an amount off what a user owes. Run twice, it pays twice.
// A negative amount would charge the customer, which this tool must never do,
// so that aborts the run.
func (b *Billing) Refund(_ context.Context, args RefundArgs) (string, error) {
	if args.Amount < 0 {
		return "", agent.Abort(errors.New("a negative refund would charge the customer"))
	}
	if args.Amount < 0.01 || args.Amount > MaxRefund {
		return agent.Failure("a refund must be from 0.01 to %d dollars", MaxRefund)
	}
	cents := int64(math.Round(args.Amount * 100))
	return b.withAccount(args.UserID, func(id string, account *Account) string {
		account.OwedCents -= cents
		return fmt.Sprintf(`{"user_id":%q,"refunded":%s,"balance":%s}`, id, dollars(cents), dollars(account.OwedCents))
	})
}

// withAccount returns use's observation, and keeps what use changed.
func (b *Billing) withAccount(id string, use func(id string, account *Account) string) (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	id = strings.ToLower(strings.TrimSpace(id))
	account, ok := b.Accounts[id]
	if !ok {
		return agent.Failure("there is no account %s; ask the customer to check the user id", id)
	}
	observation := use(id, &account)
	b.Accounts[id] = account
	return observation, nil
}

func dollars(cents int64) string { return fmt.Sprintf("%.2f", float64(cents)/100) }
