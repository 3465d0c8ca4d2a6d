package e2e

import (
	"slices"
	"strings"
	"testing"
)

// Each script prints what its shell offers for the line in $LINE.
var completers = map[string][]string{
	"bash": {"bash", "-c", `source <(hanoi completion bash)
		read -ra COMP_WORDS <<<"${LINE//=/ = }"; [[ $LINE == *' ' ]] && COMP_WORDS+=('')
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hanoi; printf '%s\n' "${COMPREPLY[@]}"`},
	// zsh completes only at a prompt, so its builtins are stood in for.
	"zsh": {"zsh", "-f", "-c", `compdef() {}; compadd() { shift; print -l -- ${(M)@:#${words[CURRENT]}*} }; _files() { compadd -- * }
		compset() { words[CURRENT]=${words[CURRENT]#${~3}} }
		source <(hanoi completion zsh); words=("${(@s: :)LINE}"); CURRENT=$#words; _hanoi`},
	"fish": {"fish", "--no-config", "-c", `hanoi completion fish | source; complete -C "$LINE" | cut -f1 | cut -d= -f2`},
	"powershell": {"pwsh", "-NoProfile", "-Command", `Set-StrictMode -Version Latest
		hanoi completion powershell | Out-String | Invoke-Expression
		(TabExpansion2 $env:LINE $env:LINE.Length).CompletionMatches.ListItemText`},
}

func TestCompletion(t *testing.T) {
	t.Parallel()
	for shell, completer := range completers {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			write(t, folder, "list.txt", "")
			for line, want := range map[string]string{
				"hanoi t": "text trace", "hanoi --the": "--theme", "hanoi -n 3 --theme ": "auto dark light print",
				"hanoi moves --co": "--count", "hanoi moves --format ": "arrows json words",
				"hanoi check li": "list.txt", "hanoi --replay li": "list.txt", "hanoi completion z": "zsh",
				"hanoi --code ja": "java javascript", "hanoi --code li": "list.txt",
				"hanoi --size a": "a4 a4-landscape", "hanoi --output=li": "list.txt",
				"hanoi --theme=": "auto dark light print", "hanoi moves --format=j": "json",
				"hanoi --blank moves --the": "--theme", "hanoi --stops=moves --the": "--theme", "hanoi -q moves --co": "--count",
			} {
				p := command(t, folder, completer[0], completer[1:]...)
				p.Env = append(p.Environ(), "LINE="+line, "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
				if got := slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(p.succeeds(t), "./", ""))); strings.Join(got, " ") != want {
					t.Errorf("%q offers %q, want %q", line, got, want)
				}
			}
		})
	}
}
