package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/hanoi/internal/wording"
)

// A completion script is static: it never runs the program.
func printCompletion(in *invocation) error {
	if in.NArg() == 0 {
		return errors.New("completion needs a shell: " + wording.OrList(shells))
	}
	shell, err := oneOf(shells)(in.Args().First())
	if err != nil {
		return fmt.Errorf("unknown shell %q: %w", in.Args().First(), err)
	}
	all := allCommands()
	// A word after a flag that takes a value is no command, as in "--blank moves".
	placeholders := []string{"COMMANDS", strings.Join(commandNames(all), "|"), "VALUE_FLAGS", strings.Join(valueFlags(all), "|")}
	if shell == "fish" {
		return printOutput(strings.NewReplacer(placeholders...).Replace(fishCommand) + fishCompletions(all))
	}
	script := scripts[shell]
	var cases strings.Builder
	for _, c := range completions(all) {
		fmt.Fprintf(&cases, script.entry, c.key, strings.Join(c.words, " "))
	}
	return printOutput(strings.NewReplacer(append(placeholders, "CASES\n", cases.String())...).Replace(script.text))
}

func valueFlags(all []*command) (spellings []string) {
	for _, c := range all {
		for _, f := range c.flags() {
			if !f.isSwitch() {
				spellings = append(spellings, f.spellings()...)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(spellings)))
}

// completion is what to offer at a key: "command:flag" after a flag that takes
// a value, "command:-" for a flag, and "command:" for an argument. The word
// FILE stands for file names.
type completion struct {
	key   string
	words []string
}

func completions(all []*command) []completion {
	list := []completion{{":", commandNames(all)}, {"check:", []string{"FILE"}}, {"completion:", shells}}
	for _, c := range all {
		names := []string{"--help"}
		if c.name == "" {
			names = append(names, "--version")
		}
		for _, f := range c.flags() {
			names = append(names, f.spellings()...)
			words := f.choices
			if f.takesFile {
				words = append(slices.Clone(words), "FILE")
			}
			for _, spelled := range f.spellings() {
				if !f.isSwitch() {
					list = append(list, completion{c.name + ":" + spelled, words})
				}
			}
		}
		list = append(list, completion{c.name + ":-", names})
	}
	return list
}

// offerInShell suits both bash and zsh.
const offerInShell = `_hanoi_offer() {
  case $1 in
CASES
    *) return 1 ;;
  esac
}

_hanoi_find_command() {
  local word before=
  for word in "$@"; do
    case $before in '='|VALUE_FLAGS) ;; *) case $word in COMMANDS) command=$word; return ;; esac ;; esac
    before=$word
  done
}
`

var scripts = map[string]struct{ text, entry string }{
	"bash": {entry: "    %s) offer='%s' ;;\n", text: offerInShell + `
_hanoi() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command= offer= word
  _hanoi_find_command "${COMP_WORDS[@]:1:COMP_CWORD-1}"
  [[ $current == = ]] && current=
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD-2]}
  if [[ $previous != -?* ]] || ! _hanoi_offer "$command:$previous"; then
    if [[ $current == -* ]]; then _hanoi_offer "$command:-"; else _hanoi_offer "$command:"; fi
  fi
  COMPREPLY=()
  if [[ $offer == *FILE ]]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
  COMPREPLY+=($(compgen -W "${offer%FILE}" -- "$current"))
}
complete -F _hanoi hanoi
`},
	"zsh": {entry: "    %s) offer='%s' ;;\n", text: "#compdef hanoi\n" + offerInShell + `
_hanoi() {
  local current=${words[CURRENT]} previous=${words[CURRENT-1]} command= offer=
  _hanoi_find_command "${(@)words[2,CURRENT-1]}"
  if [[ $current == -*=* ]]; then previous=${current%%=*}; compset -P 1 '*='; fi
  if [[ $previous != -?* ]] || ! _hanoi_offer "$command:$previous"; then
    if [[ $current == -* ]]; then _hanoi_offer "$command:-"; else _hanoi_offer "$command:"; fi
  fi
  if [[ $offer == *FILE ]]; then _files; fi
  compadd -- ${=offer%FILE}
}
if [[ ${funcstack[1]} == _hanoi ]]; then _hanoi "$@"; else compdef _hanoi hanoi; fi
`},
	"powershell": {entry: "    '%s' = '%s'\n", text: `Register-ArgumentCompleter -Native -CommandName hanoi, hanoi.exe -ScriptBlock {
  param([string]$current, [System.Management.Automation.Language.CommandAst]$line, [int]$cursor)
  [hashtable]$offers = @{
CASES
  }
  [string[]]$before = $line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" }
  [string]$command = 0..($before.Count - 1) | Where-Object { $_ -gt 0 -and $before[$_ - 1] -notmatch '^(VALUE_FLAGS)$' } |
    ForEach-Object { $before[$_] } | Where-Object { $_ -match '^(COMMANDS)$' } | Select-Object -First 1
  [string]$prefix = ''
  if ($current -match '^(-[^=]+)=(.*)$') {
    $before += $Matches[1]; $prefix = $Matches[1] + '='; $current = $Matches[2]
  }
  [string]$key = $command + ':' + $before[-1]
  if ($before[-1] -notmatch '^-.' -or -not $offers.ContainsKey($key)) {
    $key = if ($current -like '-*') { $command + ':-' } else { $command + ':' }
  }
  [string[]]$words = "$($offers[$key])" -split ' '
  [string[]]$found = @($words | Where-Object { $_ -and $_ -cne 'FILE' -and $_.StartsWith($current) })
  if ($words -ccontains 'FILE') {
    $found += @([System.Management.Automation.CompletionCompleters]::CompleteFilename($current) | ForEach-Object { $_.CompletionText })
  }
  $found | ForEach-Object { [System.Management.Automation.CompletionResult]::new($prefix + $_, $_, 'ParameterValue', $_) }
}
`},
}

// fishCommand defines a test of whether the line has a command, or has none.
const fishCommand = `function __hanoi_command --argument-names wanted
  set -l before ''
  for word in (commandline -opc)
    if string match -qr -- '^(COMMANDS)$' $word; and not string match -qr -- '^(VALUE_FLAGS)$' $before
      test "$word" = "$wanted"
      return
    end
    set before $word
  end
  test -z "$wanted"
end
`

func fishCompletions(all []*command) string {
	quoted := func(text string) string { return "'" + strings.ReplaceAll(text, "'", `\'`) + "'" }
	lines := []string{
		"-f", "-s h -l help", "-n __hanoi_command -l version", "-n '__hanoi_command check' -F",
		"-n '__hanoi_command completion' -a " + quoted(strings.Join(shells, " ")),
	}
	for _, c := range all {
		condition := quoted("__hanoi_command " + c.name)
		if c.name != "" {
			lines = append(lines, "-n __hanoi_command -a "+c.name+" -d "+quoted(c.summary))
		}
		for _, f := range c.flags() {
			line := "-n " + condition + " -l " + f.name + " -d " + quoted(f.usage)
			if f.short != "" {
				line += " -s " + f.short
			}
			if f.takesFile {
				line += " -r -F -a " + quoted(strings.Join(f.choices, " "))
			} else if !f.isSwitch() {
				line += " -x -a " + quoted(strings.Join(f.choices, " "))
			}
			lines = append(lines, line)
		}
	}
	return "complete -c hanoi " + strings.Join(lines, "\ncomplete -c hanoi ") + "\n"
}
