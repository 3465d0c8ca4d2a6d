package svg

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"io"
	"iter"
	"slices"
	"strconv"

	"example.com/hanoi/internal/draw/scene"
)

// Key is a scene, and the time from which it is shown.
type Key struct {
	Scene  *scene.Scene
	At     float64 // in seconds
	Glides bool    // shapes move evenly to their places in the next key, rather than jump
}

// Animation is a series of keys, the first at time 0.
type Animation struct {
	Keys   iter.Seq[Key] // a key's scene is not read once the next key has been taken
	Length float64       // in seconds
	Plays  int           // 0 is forever

	// Driven is set if a script will run the animation. It then starts paused,
	// and leaves a wish for reduced motion to the script.
	Driven bool
}

// Animate writes one document in which each shape appears once and follows a
// CSS track. Without CSS it shows the first scene.
func Animate(w io.Writer, a Animation, label scene.Label) error {
	r := recorder{byID: map[scene.ID]*track{}}
	for key := range a.Keys {
		r.record(key)
	}
	slices.SortFunc(r.tracks, func(a, b *track) int { return cmp.Compare(a.id, b.id) })

	var motions []motion
	numbers := map[motion]int{{}: noMotion}
	trackNumbers := make([]int, len(r.tracks))
	for i, t := range r.tracks {
		m := t.motion(a.Length)
		if _, known := numbers[m]; !known {
			motions = append(motions, m)
			numbers[m] = len(motions)
		}
		trackNumbers[i] = numbers[m]
	}
	names := newNamer(a, motions)

	d := document{Scene: r.previous.Scene}
	d.open(label)
	d.motions(a, motions, names)
	// An inner svg hides the slots outside the canvas, even where a viewer shows margins.
	d.WriteString("<svg")
	d.length("width", float64(d.Width))
	d.length("height", float64(d.Height))
	// A screen reader would otherwise find the texts of all scenes at once.
	d.WriteString(` style="overflow:hidden" aria-hidden="true">` + "\n")
	for i, t := range r.tracks {
		isAnnotation := a.Driven && t.looks[0].IsAnnotation
		if isAnnotation {
			d.WriteString(`<g class="hanoi-annotation">`)
		}
		d.track(t, names, trackNumbers[i])
		if isAnnotation {
			d.WriteString("</g>")
		}
	}
	d.WriteString("</svg>\n")
	d.close()
	_, err := d.WriteTo(w)
	return err
}

// track writes a shape's looks. A viewer that does not animate shows only those of the first scene.
// The others are in a group that is not displayed, until the style sheet displays it. Inkscape
// would ignore the group's visibility.
func (d *document) track(t *track, names namer, motionNumber int) {
	if len(t.keyframes) == 0 {
		d.shape(&t.looks[0])
		return
	}
	if !t.opens {
		d.hiddenGroup(names.of(motionNumber), t.looks)
		return
	}
	d.WriteString(`<g class="` + names.of(motionNumber) + `">` + "\n")
	d.shape(&t.looks[0])
	if len(t.looks) > 1 {
		d.hiddenGroup(names.of(noMotion), t.looks[1:])
	}
	d.WriteString("</g>\n")
}

func (d *document) hiddenGroup(class string, shapes []scene.Shape) {
	d.WriteString(`<g class="` + class + `" display="none">` + "\n")
	for i := range shapes {
		d.shape(&shapes[i])
	}
	d.WriteString("</g>\n")
}

// noMotion is the number of the motion that has no keyframes.
const noMotion = 0

// namer names classes and keyframes. Inlined SVGs share those with their page,
// so the prefix comes from all that the style sheet says.
type namer string

func newNamer(a Animation, motions []motion) namer {
	hash := fnv.New32a()
	_, _ = fmt.Fprint(hash, a.Length, a.Plays, a.Driven, motions) // a hash does not fail
	return namer(fmt.Sprintf("h%07s", strconv.FormatUint(uint64(hash.Sum32()), 36)))
}

func (n namer) of(motion int) string {
	return string(n) + strconv.FormatInt(int64(motion), 36)
}

// motions writes the style sheet. Unless a script drives it, its rules apply only
// to readers who have not asked for reduced motion. That also keeps it whole in
// SVGO, which moves plain rules into attributes and removes what they leave hidden.
func (d *document) motions(a Animation, motions []motion, names namer) {
	plays := "infinite"
	start := "@media (prefers-reduced-motion:no-preference){"
	end := "}"
	if a.Plays > 0 {
		plays = strconv.Itoa(a.Plays)
	}
	if a.Driven {
		plays += " paused"
		start = ""
		end = ""
	}
	d.WriteString("<style>")
	for i, m := range motions {
		d.WriteString("@keyframes " + names.of(i+1) + "{" + m.keyframes + "}\n")
	}
	fmt.Fprintf(&d.Buffer, "%s[class^=%s]{display:inline;animation:%.3fs step-end %s forwards}\n", start, names, a.Length, plays)
	for i, m := range motions {
		name := names.of(i + 1)
		d.WriteString("." + name + "{animation-name:" + name)
		if m.glides {
			d.WriteString(";animation-timing-function:linear")
		}
		d.WriteString("}\n")
	}
	d.WriteString(end + "</style>\n")
}
