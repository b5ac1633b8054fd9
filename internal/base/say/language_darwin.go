package say

import (
	"os/exec"
	"strings"
)

// systemLanguage is the first of the preferred languages, which defaults prints as ("zh-Hans-CN", "en-CN").
func systemLanguage() string {
	out, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
	first, _, _ := strings.Cut(string(out), ",")
	return strings.Trim(first, "()\" \n")
}
