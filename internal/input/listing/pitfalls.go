package listing

import (
	"cmp"
	"slices"
	"strings"
)

// This file refuses the code that does not do in its language what it seems to do.

// checkConditions fails if a condition changes the count, a peg or a local, where it seems to compare.
func (rd *reader) checkConditions() (err error) {
	eachStatement(rd.written, func(s statement) {
		c := s.condition()
		// No language with braces takes "if n = 1 {", so that can only be meant to compare.
		mayAssign := rd.dialect.equalsAssigns && (rd.function.blocks != inBraces || !s.isChoice || c[0].is("("))
		for i, t := range c {
			name := c.at(i - 1).name()
			if mayAssign && err == nil && t.is("=") && (slices.Contains(rd.parameters, name) || rd.locals[name] != nil) {
				err = errorAt(c[i:], "in this language the = changes "+name+", which cannot be followed; to compare, write ==")
			}
		}
	})
	return err
}

// checkReturns fails if the function names return without calling it, in a language where that does nothing.
func (rd *reader) checkReturns() error {
	if !rd.dialect.returnIsFunction {
		return nil
	}
	body := rd.function.body
	for i, t := range body {
		if t.is("return") && !body.isCallAt(i) {
			return errorAt(body[i:], "in this language a return without parentheses does not return; write return()")
		}
	}
	return nil
}

// checkChains fails if a choice goes on with another language's words for "else if".
func (rd *reader) checkChains() (err error) {
	own := strings.Split(cmp.Or(rd.dialect.elseIf, "else if"), ", ")
	eachStatement(rd.written, func(s statement) {
		if !s.elseForm.isChained || rd.dialect.isPseudocode || err != nil {
			return
		}
		written := strings.ToLower(s.elseForm.keyword[0].text)
		if written == "else" {
			written = "else if"
		}
		if !slices.Contains(own, written) {
			err = errorAt(s.elseForm.keyword, "in this language "+written+" starts no branch; write "+own[0])
		}
	})
	return err
}
