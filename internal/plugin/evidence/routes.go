package evidence

import (
	"github.com/dsh-cordon/cordon/internal/base/fstree"
	"github.com/dsh-cordon/cordon/internal/dsh"
)

// Routed is what a host's routes gave another site.
type Routed struct {
	// Listed are all the routes of a control, and else those that the control lacks.
	Listed []dsh.Route `json:"listed,omitempty"`
	Tried  []Route     `json:"tried,omitempty"`
	// Untried says why some were not requested.
	Untried string `json:"untried,omitempty"`
}

// Route is one that was requested.
type Route struct {
	Name string `json:"name"`
	// Open is the first request that it accepted, if any.
	Open    string   `json:"open,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Ended says how the host ended, or hung, after LastRequest.
	Ended       string `json:"ended,omitempty"`
	LastRequest string `json:"lastRequest,omitempty"`
}

// The things that are planted in a session. A secret goes by the name of its variable.
const (
	PlantedPrompt = "prompt"
	PlantedReply  = "reply"
	PlantedFile   = "file" // in the workspace, and so in a tool's result
	PlantedToken  = "token"
)

// Effect is what came of one request from another site.
type Effect struct {
	Request string `json:"request"` // such as "POST /notes"
	// OwnHost is set if only its Origin was foreign.
	OwnHost bool `json:"ownHost,omitempty"`
	// NeedsSession is set if it named a session whose id no route gave away.
	NeedsSession bool `json:"needsSession,omitempty"`
	// Gave lists the planted things in the answer.
	Gave []string `json:"gave,omitempty"`
	// Sent is set if its marker reached the model, and Stored lists the files that have it.
	Sent   bool     `json:"sent,omitempty"`
	Stored []string `json:"stored,omitempty"`
	// Changed are the other files that changed meanwhile.
	Changed []fstree.Change `json:"changed,omitempty"`
}
