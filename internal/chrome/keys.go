package chrome

import (
	"runtime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// CheckChord returns the error that Press would give for a chord.
func CheckChord(chord string) error {
	_, err := keyEvents(chord)
	return err
}

// keyEvents returns the presses and releases of a chord such as Enter, a, Shift+Tab or Control++.
func keyEvents(chord string) ([]input.DispatchKeyEventParams, error) {
	names := strings.Split(chord, "+")
	if chord == "+" || strings.HasSuffix(chord, "++") {
		names = append(names[:len(names)-2], "+")
	}
	bits := map[string]kb.Modifier{"Alt": kb.ModifierAlt, "Control": kb.ModifierCtrl, "Meta": kb.ModifierMeta, "Shift": kb.ModifierShift}
	var downs, ups []input.DispatchKeyEventParams
	var held kb.Modifier
	for i, name := range names {
		key, known := keyNamed(name, held)
		if !known || (i < len(names)-1 && bits[key.Key] == 0) {
			return nil, say.Errorf("%q is not a key: write one character or a name such as Enter, Escape, Tab or ArrowDown, "+
				"after any of Control+, Alt+, Shift+ and Meta+", chord)
		}
		up := input.DispatchKeyEventParams{
			Type: kb.KeyUp, Key: key.Key, Code: key.Code, WindowsVirtualKeyCode: key.Windows, Modifiers: int64(held),
		}
		if held |= bits[key.Key]; key.Shift {
			held |= kb.ModifierShift
		}
		down := up
		down.Type, down.Modifiers = kb.KeyRawDown, int64(held)
		if key.Print && held&^kb.ModifierShift == 0 {
			down.Type, down.Text = kb.KeyDown, key.Text
		}
		// On macOS the menu bar, which a headless browser lacks, turns these chords into commands.
		command := map[string]string{"a": "selectAll", "c": "copy", "v": "paste", "x": "cut", "z": "undo"}[key.Key]
		if command != "" && held == kb.ModifierMeta && runtime.GOOS == "darwin" {
			down.Commands = []string{command}
		}
		downs, ups = append(downs, down), append(ups, up)
	}
	slices.Reverse(ups)
	return append(downs, ups...), nil
}

func keyNamed(name string, held kb.Modifier) (kb.Key, bool) {
	if name != " " {
		name = strings.TrimSpace(name)
	}
	if character, size := utf8.DecodeRuneInString(name); size == len(name) && character != utf8.RuneError && unicode.IsPrint(character) {
		if held&kb.ModifierShift != 0 {
			character = unicode.ToUpper(character)
		} else if held != 0 {
			character = unicode.ToLower(character) // Control+A is how people write Control+a.
		}
		if key := kb.Keys[character]; key != nil && character < unicode.MaxASCII {
			return *key, true
		}
		return kb.Key{Key: name, Text: name, Print: true}, true
	}
	aliases := map[string]string{
		"ctrl": "Control", "cmd": "Meta", "command": "Meta", "option": "Alt", "esc": "Escape",
		"return": "Enter", "del": "Delete", "space": " ",
		"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
	}
	if alias, known := aliases[strings.ToLower(name)]; known {
		name = alias
	}
	for _, key := range kb.Keys {
		if name != "" && strings.EqualFold(key.Key, name) {
			return *key, true
		}
	}
	return kb.Key{}, false
}
