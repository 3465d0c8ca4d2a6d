package geometry

// Notes tell what a region had no room for. The zero value says nothing.
type Notes struct {
	LeftOut []string // each names a thing, such as "the caption"
	Remarks []string // whole sentences

	// LongNames says where the pegs' names cannot be read, such as "under the pegs".
	LongNames string
}

// Omissions returns the notes. A region gets this method by embedding Notes.
func (n *Notes) Omissions() Notes { return *n }

// NoRoomToWrite names what a worksheet lacks if its boxes are too low or too few.
const NoRoomToWrite = "boxes that are large enough to write in"

// These name the panels in a note. The player ranks its layouts by which of them they leave out.
const (
	CodePanel  = "the code"
	StackPanel = "the stack"
	TreePanel  = "the call tree"
)

// LabelledSum names a tree's sum that is left out only because its heading has no room.
const LabelledSum = "the tree's sum with its heading"

// NoteLeftOut records that a thing, such as "the caption", is missing from the picture.
func (n *Notes) NoteLeftOut(what string) { n.LeftOut = append(n.LeftOut, what) }

// NoteLeftOutIf calls NoteLeftOut if isLeftOut is true.
func (n *Notes) NoteLeftOutIf(isLeftOut bool, what string) {
	if isLeftOut {
		n.NoteLeftOut(what)
	}
}

// Add appends the notes of another region.
func (n *Notes) Add(other Notes) {
	n.LeftOut = append(n.LeftOut, other.LeftOut...)
	n.Remarks = append(n.Remarks, other.Remarks...)
	if other.LongNames != "" {
		n.LongNames = other.LongNames
	}
}
