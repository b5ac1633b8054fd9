// Package transfer takes files out of a pod: it plans an export, carries it out under a journal and
// undoes it. A pod's content is hostile, so nothing here follows a link or opens a special file.
package transfer

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// The limits of one export.
const (
	MaxFiles     = 5000
	MaxBytes     = 2 << 30
	MaxFileBytes = 1 << 30
)

// Mode says how the files come over.
type Mode string

// The modes.
const (
	Copy  Mode = "copy"
	Move  Mode = "move"
	Merge Mode = "apply" // the pod's whole change, merged into its project
)

// Status is how a file of the pod relates to what the target has under its name.
type Status string

// The statuses.
const (
	New      Status = "new"      // the target has nothing there
	Same     Status = "same"     // the target has the same bytes
	Changed  Status = "changed"  // the target has what the pod started from, or exported earlier
	Conflict Status = "conflict" // the target has something that the pod never saw
	Deleted  Status = "deleted"  // the pod no longer has the file
)

// Action is what an export does with a file. Overwrite, Skip, Rename and Markers are the policies for a conflict.
type Action string

// The actions.
const (
	Create    Action = "create"
	None      Action = "none"
	Overwrite Action = "overwrite"
	Skip      Action = "skip"
	Rename    Action = "rename"
	Delete    Action = "delete"
	Markers   Action = "markers" // write both versions, between git's conflict markers
)

// State is how far an export has come.
type State string

// The states. A process that dies leaves one of the Unfinished, from which Recover goes on.
const (
	Planned      State = "planned"
	Staging      State = "staging"    // temporary files and backups are being written; nothing is in place
	Placing      State = "placing"    // all of them are on disk; files are being renamed into place
	Removing     State = "removing"   // all are in place; a move is deleting the pod's files
	Reverting    State = "reverting"  // placing failed; what was placed is being taken back
	Undoing      State = "undoing"    // the user asked for an undo
	Done         State = "done"       // complete
	RolledBack   State = "rolledBack" // the target is as it was
	Undone       State = "undone"
	PartlyUndone State = "partlyUndone" // some files could not be taken back; the undo can be tried again
)

// Unfinished lists the states that need Recover if no process is at work on them.
var Unfinished = []State{Staging, Placing, Removing, Reverting, Undoing}

// Note explains why a file was treated differently from the rest.
type Note string

// The notes.
const (
	IsLink       Note = "link"
	IsSpecial    Note = "special"
	IsGitData    Note = "gitData"
	BadName      Note = "badName"
	NotReplaced  Note = "notAFile"   // the target has a folder, link or special file under that name
	Blocked      Note = "blocked"    // the target has a link or a file where a folder is needed
	SourceKept   Note = "sourceKept" // a move left the pod's file, which had changed or could not be deleted
	EditedSince  Note = "editedSince"
	BackupBroken Note = "backupBroken"
	SavedAside   Note = "savedAside" // the pod no longer had the file, so the undo kept it beside the backups
	BackInPod    Note = "backInPod"  // the pod had been cleaned up, so the undo put the file there again
	Gone         Note = "gone"       // a moved file has left the target, so the undo could not put it back
	EmptyFolder  Note = "emptyFolder"
	LeadsOut     Note = "leadsOut" // a link to something outside the project, or in its .git
	Ignored      Note = "ignored"  // by the pod's .gitignore files
	InSubmodule  Note = "submodule"
	MovedOut     Note = "movedOut"    // an earlier move took the file from the pod, which is no deletion
	SameToGit    Note = "sameToGit"   // only line ends differ, and git converts those
	NotDeleted   Note = "notDeleted"  // the pod deleted the file, and a copy deletes nothing
	OtherBranch  Note = "otherBranch" // of the pod's repository, or its stash
	HeldBack     Note = "heldBack"    // part of a rename or replacement whose other part cannot be made
	BothChanged  Note = "bothChanged"
	Marked       Note = "marked" // both sides changed the same lines, and the file gets conflict markers
)

// Version identifies a file's content at the time of the plan.
type Version struct {
	Hash    string      `json:"hash"` // BLAKE3, in hex
	Size    int64       `json:"size"`
	Mode    fs.FileMode `json:"mode"`
	ModTime int64       `json:"modTime"`        // Unix nanoseconds
	Link    string      `json:"link,omitempty"` // where a symbolic link points; Hash and Size are those of this text
}

// Entry is one file of an export. Paths are slash-separated and relative.
type Entry struct {
	Path string `json:"path"`
	Dest string `json:"dest"`
	Version
	Status      Status   `json:"status"`
	Action      Action   `json:"action"`
	Old         *Version `json:"old,omitempty"` // the target's regular file at Path
	Autorun     string   `json:"autorun,omitempty"`
	Note        Note     `json:"note,omitempty"`
	Undone      bool     `json:"undone,omitempty"`
	Traits      []Trait  `json:"traits,omitempty"`
	RenamedFrom string   `json:"renamedFrom,omitempty"` // the entry that deletes the file under its old name

	// The rest is for Merge.
	Content string   `json:"content,omitempty"` // the merged file, relative to the export's backups
	InPod   *Version `json:"inPod,omitempty"`   // the pod's file that went into it
	// StageIn is the folder of the temporary file, where the entry's own has yet to take the place of a file.
	StageIn string `json:"stageIn,omitempty"`
}

// Writes tells whether the entry puts a file into the target.
func (e *Entry) Writes() bool { return e.Action != Skip && e.Action != None && e.Action != Delete }

// Omission is something of the pod's that an export does not carry.
type Omission struct {
	Path string `json:"path"`
	Note Note   `json:"note"`
}

// Omit makes an Omission whose path can be stored and shown.
func Omit(file string, note Note) Omission {
	return Omission{strings.ToValidUTF8(file, "\uFFFD"), note}
}

// Matters tells whether a user would miss what is left out.
func (o Omission) Matters() bool {
	return o.Note != IsGitData && o.Note != Ignored && o.Note != SameToGit && o.Note != MovedOut
}

// OldDir is a folder that an export's deletions leave empty, and that goes with them.
type OldDir struct {
	Path string      `json:"path"`
	Mode fs.FileMode `json:"mode"`
}

// Plan is everything needed to carry out, recover or undo an export.
type Plan struct {
	Source     string     `json:"source"`
	Base       string     `json:"base"`   // the target, or its nearest ancestor that existed
	Prefix     string     `json:"prefix"` // from Base to the target
	Mode       Mode       `json:"mode"`
	OnConflict Action     `json:"onConflict"`
	Entries    []Entry    `json:"entries"`
	LeftOut    []Omission `json:"leftOut"`
	NewDirs    []string   `json:"newDirs"`           // relative to Base, parents first
	OldDirs    []OldDir   `json:"oldDirs,omitempty"` // the same
}

func (p *Plan) dest(entry *Entry) string { return path.Join(p.Prefix, entry.Dest) }

// Annotated tells whether carrying out or undoing the plan may have changed its entries.
func (p *Plan) Annotated() bool {
	return slices.ContainsFunc(p.Entries, func(entry Entry) bool { return entry.Undone || entry.Note != "" })
}
