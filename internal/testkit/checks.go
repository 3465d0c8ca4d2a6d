package testkit

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Each check in this file makes one claim. If the claim is false, the check names what was
// checked, prints what it got and what it wanted, and lets the test go on.

// T is what a check needs of a test. A property test of package rapid has it too.
type T interface {
	Helper()
	Errorf(format string, args ...any)
}

// Equal checks that two values are ==.
func Equal[V comparable](t T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Differs checks that two values are not ==.
func Differs[V comparable](t T, what string, got, unwanted V) {
	t.Helper()
	if got == unwanted {
		t.Errorf("%s: got %+v, want any other value", what, got)
	}
}

// Same checks that two slices, maps or structs hold the same. Nil and empty count as the same.
func Same[V any](t T, what string, got, want V) {
	t.Helper()
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Near checks that a number is within a tolerance of the wanted one.
func Near(t T, what string, got, want, tolerance float64) {
	t.Helper()
	if isNear := math.Abs(got-want) <= tolerance; !isNear {
		t.Errorf("%s: got %v, want %v ± %v", what, got, want, tolerance)
	}
}

// AtLeast checks that got >= least.
func AtLeast[V cmp.Ordered](t T, what string, got, least V) {
	t.Helper()
	if got < least {
		t.Errorf("%s: got %v, want at least %v", what, got, least)
	}
}

// AtMost checks that got <= most.
func AtMost[V cmp.Ordered](t T, what string, got, most V) {
	t.Helper()
	if got > most {
		t.Errorf("%s: got %v, want at most %v", what, got, most)
	}
}

// Below checks that got < limit.
func Below[V cmp.Ordered](t T, what string, got, limit V) {
	t.Helper()
	if got >= limit {
		t.Errorf("%s: got %v, want less than %v", what, got, limit)
	}
}

// Above checks that got > limit.
func Above[V cmp.Ordered](t T, what string, got, limit V) {
	t.Helper()
	if got <= limit {
		t.Errorf("%s: got %v, want more than %v", what, got, limit)
	}
}

// Has checks that a list has an item.
func Has[V comparable](t T, what string, list []V, item V) {
	t.Helper()
	if !slices.Contains(list, item) {
		t.Errorf("%s: got %+v, want %+v among them", what, list, item)
	}
}

// Contains checks that a text has a part.
func Contains(t T, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%s: got %.2000q, want %q in it", what, text, part)
	}
}

// Lacks checks that a text does not have a part.
func Lacks(t T, what, text, part string) {
	t.Helper()
	if strings.Contains(text, part) {
		t.Errorf("%s: got %.2000q, want no %q in it", what, text, part)
	}
}

// Matches checks that a regular expression matches a text.
func Matches(t T, what, text, expression string) {
	t.Helper()
	if !regexp.MustCompile(expression).MatchString(text) {
		t.Errorf("%s: got %.2000q, want a match of %q", what, text, expression)
	}
}

// Fails checks that there is an error, and that its message has a part.
func Fails(t T, err error, part string) {
	t.Helper()
	if err == nil {
		t.Errorf("got no error, want one that says %q", part)
		return
	}
	Contains(t, "the error", err.Error(), part)
}
