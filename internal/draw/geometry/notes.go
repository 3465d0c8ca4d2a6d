package geometry

// Notes tell what a region had no room for. The zero value says nothing.
type Notes struct {
	LeftOut []string // each names a thing, such as "the caption"
	Remarks []string // whole sentences

	// LongNames says where the pegs' names cannot be read, such as "under the pegs".
	LongNames string
}

// Lacks returns the notes, for a region that embeds them.
func (n *Notes) Lacks() Notes { return *n }

// NoRoomToWrite names what a worksheet lacks if its boxes are too low or too few.
const NoRoomToWrite = "boxes that are large enough to write in"

// LeaveOutIf notes that a thing is left out, if it is.
func (n *Notes) LeaveOutIf(isLeftOut bool, what string) {
	if isLeftOut {
		n.LeftOut = append(n.LeftOut, what)
	}
}

// Add takes in the notes of another region.
func (n *Notes) Add(other Notes) {
	n.LeftOut = append(n.LeftOut, other.LeftOut...)
	n.Remarks = append(n.Remarks, other.Remarks...)
	if other.LongNames != "" {
		n.LongNames = other.LongNames
	}
}
