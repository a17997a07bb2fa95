package notebook

import "riverview.example/workbook/shared/llm"

// OtherModel returns a second real model, such as a judge, even if the lesson's
// own model is the stand-in. The two share one recording and one budget.
func (p *Page) OtherModel(name string) (*llm.Client, error) {
	return p.runner.model.client.Sibling(name)
}
