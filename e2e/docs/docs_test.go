// Package docs_test holds the manual to the product.
package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func pages(t *testing.T) map[string]string {
	all := map[string]string{}
	for _, pattern := range []string{"README*.md", "CHANGELOG.md", "docs/*.md", "docs/zh/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(testenv.Root(), pattern))
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			name, _ := filepath.Rel(testenv.Root(), path)
			all[name] = string(content)
		}
	}
	return all
}

func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?s)```(?:"+language+")\n(.*?)```").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestLinksLeadSomewhere(t *testing.T) {
	all := pages(t)
	for name, page := range all {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`).FindAllStringSubmatch(page, -1) {
			target := name
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(name), link[1])
			}
			heading := regexp.MustCompile(`(?mi)^#+ \W*` + strings.ReplaceAll(link[2], "-", `\W+`) + `\W*$`)
			if _, err := os.Stat(filepath.Join(testenv.Root(), target)); err != nil || link[2] != "" && !heading.MatchString(all[target]) {
				t.Errorf("%s: %s leads nowhere", name, link[0])
			}
		}
		readme := "README.md"
		if strings.HasPrefix(name, "docs/zh/") {
			readme = "README.zh-CN.md"
		}
		if strings.HasPrefix(name, "docs") && !strings.Contains(all[readme], "("+name+")") {
			t.Errorf("%s does not list %s", readme, name)
		}
	}
}

func TestCommandsAndFlagsExist(t *testing.T) {
	helps := map[string]string{}
	help := func(command string) string {
		if _, asked := helps[command]; !asked {
			out, _ := exec.Command(testenv.Cordon(t), append(strings.Fields(command), "--help")...).Output()
			helps[command] = string(out)
		}
		return helps[command]
	}
	seen := 0
	for name, page := range pages(t) {
		for _, line := range regexp.MustCompile(`(?m)^(?:\$ |npx )?cordon ([^#|\n]*)`).FindAllStringSubmatch(strings.Join(blocks(page, "sh|console"), ""), -1) {
			seen++
			words, _, _ := strings.Cut(line[1], " -- ")
			command := ""
			for word := range strings.FieldsSeq(words) {
				if !strings.Contains(help(command), "Available Commands:") || strings.HasPrefix(word, "-") {
					break
				} else if own := help(command + " " + word); own == "" || own == help(command) {
					t.Errorf("%s: cordon%s has no command %s", name, command, word)
				}
				command += " " + word
			}
			for _, flag := range regexp.MustCompile(`[ \[](--[a-z-]+)`).FindAllStringSubmatch(words, -1) {
				if !strings.Contains(help(command), flag[1]+" ") {
					t.Errorf("%s: cordon%s has no flag %s", name, command, flag[1])
				}
			}
		}
	}
	if seen == 0 {
		t.Error("no example was found")
	}
}
