package command

import (
	"testing"

	"example.com/hanoi/internal/testkit"
)

func TestAFirstGuessIsAnErrorThatNamesTheRightFlag(t *testing.T) {
	for guess, want := range map[string]string{
		"--speed": "--move-time", "--delay=2": "--move-time", "--frames": "{step}", "--dark": "--theme dark", "dark": "--theme dark",
		"--width": "--size", "--height": "--size", "--transparent": "--background transparent",
		"--gif": "-o hanoi.gif", "svg": "-o hanoi.svg", "export": "-o hanoi.gif",
		"--colour": "did you mean --colors?", "--slow": "see 'hanoi --help'", "--shape": "see 'hanoi --help'",
	} {
		t.Run(guess, func(t *testing.T) {
			_, err := readArguments(allCommands(), []string{guess})
			testkit.Fails(t, err, want)
		})
	}
}
