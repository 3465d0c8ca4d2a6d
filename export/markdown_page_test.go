package export

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/hanoi/internal/testkit"
	"example.com/hanoi/solve"
)

func TestAPageKeepsTheFrontMatterOfTheOneThatItReplaces(t *testing.T) {
	t.Parallel()
	const frontMatter = "---\ntitle: Drei Türme\n---\n"
	for name, plan := range map[string]func(page string) (*Plan, error){
		"an index": func(page string) (*Plan, error) {
			return Batch{Solutions: []*solve.Solution{solved(t, 1)}, Outputs: []string{page + ".svg"}, Index: page}.Plan()
		},
		"a lecture": func(page string) (*Plan, error) { return Lecture{Disks: 1, Outputs: []string{page}}.Plan() },
	} {
		t.Run(name, func(t *testing.T) {
			page := filepath.Join(t.TempDir(), "index.md")
			write := func() string {
				planned, err := plan(page)
				testkit.OK(t, err)
				testkit.OK(t, planned.Run(t.Context()))
				return string(testkit.Read(t, page))
			}
			over := func(old string) string {
				testkit.OK(t, os.WriteFile(page, []byte(old), 0o644))
				return write()
			}
			fresh := write()
			testkit.Equal(t, "the page over one without front matter", over("# Old\n"), fresh)
			testkit.Equal(t, "the page over one with it", over(frontMatter+"# Old\n"), frontMatter+"\n"+fresh)
			testkit.Equal(t, "the page once more", write(), frontMatter+"\n"+fresh)
			testkit.Equal(t, "the page over one with a byte order mark", over("\uFEFF"+frontMatter), frontMatter+"\n"+fresh)
		})
	}
}
