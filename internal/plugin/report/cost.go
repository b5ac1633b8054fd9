package report

// CostID is the assertion that says what the plugin adds to the control.
const CostID = "cost.added"

// Cost is that assertion's message, or "" if the run did not come so far.
func (r *Report) Cost() (message string) {
	for _, stage := range r.Stages {
		for _, assertion := range stage.Assertions {
			if assertion.ID == CostID || assertion.ID == string(Update)+"."+CostID {
				message = assertion.Message
			}
		}
	}
	return message
}
