package listing

import (
	"regexp"
	"sync"
)

// compiledOnUse returns a pattern that is compiled when it is first needed. Most runs read no listing,
// and should not pay for its patterns at their start.
func compiledOnUse(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
