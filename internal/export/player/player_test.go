package player

import (
	"strings"
	"testing"

	"example.com/hanoi/internal/input/language"
	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/internal/testkit/scenes"
)

// Package export tests the page in a browser.
func written(t *testing.T, show Show) string {
	t.Helper()
	show.Style = scenes.NewStyle()
	show.Words = language.Builtin("de")
	show.Layouts = []Layout{{SVG: "<svg>wide</svg>"}, {SVG: "<svg>tall</svg>"}}
	var page strings.Builder
	testkit.OK(t, Write(&page, show))
	return page.String()
}

func TestEveryPlaceholderIsFilledInThePicturesLanguage(t *testing.T) {
	page := written(t, Show{})
	testkit.Lacks(t, "the page", page, "{{")
	testkit.Contains(t, "the page", page, language.Builtin("de").Say("player.full_screen"))
}

func TestOnlyTheFirstLayoutIsShownAtFirst(t *testing.T) {
	testkit.Matches(t, "the page", written(t, Show{}), `<svg>wide</svg></main>\n<template[^>]*><svg>tall</svg></template>`)
}

func TestTextCannotBreakOutOfThePage(t *testing.T) {
	page := written(t, Show{Title: "</title>{{stops}}", Stops: []Stop{{Says: "</script>"}}})
	testkit.Contains(t, "the page", page, "<title>&lt;/title&gt;{{stops}}</title>")
	testkit.Equal(t, "the ends of scripts", strings.Count(page, "</script>"), strings.Count(page, "<script"))
}
