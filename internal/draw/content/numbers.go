package content

import (
	"math/big"
	"strconv"
	"strings"

	"example.com/hanoi/solve"
)

var superscripts = strings.NewReplacer(
	"0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹",
)

// power writes a power such as 2⁶⁴.
func power(base, exponent int) string {
	return strconv.Itoa(base) + superscripts.Replace(strconv.Itoa(exponent))
}

// shortCount writes a large count in few characters. It writes 2ⁿ or 2ⁿ−1 if that is exact,
// and otherwise rounds the count.
func (s *Subject) shortCount(count solve.Count) string {
	const mostDigits = 5
	digits := count.String()
	switch {
	case len(digits) <= mostDigits:
		return s.words.Number(digits)
	case count.OnesCount() == 1:
		return power(2, count.Len()-1)
	case count.OnesCount() == count.Len():
		return power(2, count.Len()) + "−1"
	default:
		return "≈" + roughly(count)
	}
}

// equalsCount writes the end of an equation, as in "= 1,023". It rounds a long number.
func (s *Subject) equalsCount(count solve.Count) string {
	const mostDigits = 7
	digits := count.String()
	if len(digits) > mostDigits {
		return "≈ " + roughly(count)
	}
	return "= " + s.words.Number(digits)
}

// roughly rounds a count to its first digit, as in 2×10¹⁹.
func roughly(count solve.Count) string {
	digit, exponent, _ := strings.Cut(new(big.Float).SetInt(count.Big()).Text('e', 0), "e+")
	return digit + "×10" + superscripts.Replace(strings.TrimPrefix(exponent, "0"))
}

// shortPhrase fills a phrase with a count in few characters.
func (s *Subject) shortPhrase(key string, count solve.Count) string {
	return s.words.CountAs(key, count.String(), s.shortCount(count))
}
