package export

import (
	"encoding/xml"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/hanoi/draw"
	"example.com/hanoi/internal/draw/layout"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

// slideShape is a shape or group, as a viewer reads it.
type slideShape struct {
	XMLName xml.Name
	Names   []struct {
		ID   string `xml:"id,attr"`
		Name string `xml:"name,attr"`
	} `xml:"nvGrpSpPr>cNvPr"`
	Groups []slideShape `xml:"grpSp"`
	Texts  []string     `xml:"sp>txBody>p>r>t"`
	Offset struct {
		X int `xml:"x,attr"`
		Y int `xml:"y,attr"`
	} `xml:"grpSpPr>xfrm>off"`
	Size struct {
		W int `xml:"cx,attr"`
		H int `xml:"cy,attr"`
	} `xml:"grpSpPr>xfrm>ext"`
}

// disks returns the areas of the disks in a group, by their numbers.
func (s slideShape) disks() map[string]image.Rectangle {
	if len(s.Texts) == 1 && strings.HasPrefix(s.Names[0].Name, "disk") {
		return map[string]image.Rectangle{s.Texts[0]: image.Rect(s.Offset.X, s.Offset.Y, s.Offset.X+s.Size.W, s.Offset.Y+s.Size.H)}
	}
	all := map[string]image.Rectangle{}
	for _, group := range s.Groups {
		for number, area := range group.disks() {
			all[number] = area
		}
	}
	return all
}

// numbers reads the numbers in a text.
func numbers(text string) (list []float64) {
	for _, match := range matches(`(-?[\d.]+)`, text) {
		number, _ := strconv.ParseFloat(match, 64)
		list = append(list, number)
	}
	return list
}

func TestADiskOnASlideFliesFromWhereItWasAndClearsThePegs(t *testing.T) {
	t.Parallel()
	const width, height, pixel = 12192000, 6858000, 9525 // in EMU
	for depth, moves := range map[int]int{0: 15, 1: 3} {
		t.Run(fmt.Sprint(depth), func(t *testing.T) {
			parts := partsOf(t, written(t, PPTX, solved(t, 4), Options{Picture: draw.Options{Depth: depth}}))
			var before map[string]image.Rectangle
			for number := range moves + 1 {
				text := parts[fmt.Sprintf("ppt/slides/slide%d.xml", number+1)]
				var slide struct {
					Tree slideShape `xml:"cSld>spTree"`
				}
				testkit.OK(t, xml.Unmarshal([]byte(text), &slide))
				now := slide.Tree.disks()
				paths := matches(`<p:animMotion [^>]*path="([^"]+)"`, text)
				testkit.Equal(t, fmt.Sprint("the disks of slide ", number+1), len(now), 4)
				testkit.Equal(t, fmt.Sprint("the motions of slide ", number+1), len(paths), min(1, number))
				if number == 0 {
					before = now
					continue
				}
				target := matches(`spid="(\d+)"`, text)[0]
				flying := slide.Tree.Groups[slices.IndexFunc(slide.Tree.Groups, func(g slideShape) bool { return g.Names[0].ID == target })].disks()
				path := numbers(paths[0])
				pegs := matches(`(?s)name="peg [\d.]+".*?(<a:off.*?</a:xfrm>)`, text)[:3]
				at := func(i int, share float64) image.Point {
					between := func(a, b float64) float64 { return a + (b-a)*share }
					return image.Pt(int(between(path[i], path[i+2])*width), int(between(path[i+1], path[i+3])*height))
				}
				for name, disk := range now {
					start := disk
					if _, flies := flying[name]; flies {
						start = disk.Add(at(0, 0))
					}
					testkit.Equal(t, "the end of the path", at(len(path)-4, 1), image.Point{})
					if !start.In(before[name].Inset(-pixel)) {
						t.Fatalf("slide %d: disk %s starts at %v, want %v", number+1, name, start, before[name])
					}
				}
				for i := 0; i+2 < len(path); i += 2 {
					for _, disk := range flying {
						for share := 0.0; share < 1; share += 0.05 {
							for _, peg := range pegs {
								n := numbers(peg)
								area := disk.Add(at(i, share)).Inset(pixel)
								pole := image.Rect(int(n[0]), int(n[1]), int(n[0]+n[2]), int(n[1]+n[3]))
								offCentre := (area.Min.X + area.Max.X - pole.Min.X - pole.Max.X) / 2
								if area.Overlaps(pole) && max(offCentre, -offCentre) > 2*pixel {
									t.Fatalf("slide %d: the disk at %v goes through the peg at %v", number+1, area, pole)
								}
							}
						}
					}
				}
				before = now
			}
		})
	}
}

func TestASlidesMotionFollowsTheTimeFlags(t *testing.T) {
	t.Parallel()
	for want, o := range map[string][]Options{
		"600": {{}}, "1500": {{MoveTime: 2 * time.Second}},
		"": {{NoMotion: true}, {Sheet: true, Steps: span(t, "0-last")}, {Picture: draw.Options{Blank: draw.BlankMoves}}, {Steps: span(t, "0,last")}},
	} {
		t.Run(want, func(t *testing.T) {
			for _, o := range o {
				slide := partsOf(t, written(t, PPTX, solved(t, 3), o))["ppt/slides/slide2.xml"]
				testkit.Differs(t, "the second slide", slide, "")
				testkit.Equal(t, "the motion's milliseconds", strings.Join(matches(`dur="(\d+)"`, slide), " "), want)
			}
		})
	}
}

func TestOnlyDisksMoveOnASlide(t *testing.T) {
	t.Parallel()
	for _, view := range layout.Views() {
		for name, solutions := range map[string][]*solve.Solution{
			"alone": {solved(t, 3)}, "compared": {solved(t, 2), solved(t, 3), solved(t, 4)},
		} {
			t.Run(string(view)+" "+name, func(t *testing.T) {
				page := lastPage(t, Options{Picture: draw.Options{View: draw.View(view)}, Steps: span(t, "2")}, solutions...)
				for _, motion := range page.Motions {
					for _, shape := range page.Shapes {
						if motion.Moves(&shape) {
							testkit.Equal(t, "a shape that moves", shape.Name, "disk")
						}
					}
				}
			})
		}
	}
}
