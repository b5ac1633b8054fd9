package cli

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/plugin/report"
	"github.com/dsh-cordon/cordon/internal/plugin/scenario"
)

var (
	codeSpan    = regexp.MustCompile("`([^`\n]+)`|(?m)^\\s*(cordon .*)$")
	flagName    = regexp.MustCompile(`(?:^|\s)--([a-z-]+)`)
	yamlBlock   = regexp.MustCompile("(?s)```yaml\n(.*?)```")
	skillHeader = regexp.MustCompile(`^---\nname: (.+)\ndescription: [^:#\n]{50,1000}\n---\n`)
)

func anyHasFlag(command *cobra.Command, name string) bool {
	for _, child := range command.Commands() {
		if anyHasFlag(child, name) {
			return true
		}
	}
	return command.Flag(name) != nil
}

func TestSkillsNameOnlyWhatExists(t *testing.T) {
	root := &cobra.Command{Use: "cordon"}
	for _, command := range commands {
		root.AddCommand(command())
	}
	files, err := bundle.Files()
	if err != nil {
		t.Fatal(err)
	}
	named := map[string]bool{}
	for name, content := range files {
		if !strings.HasPrefix(name, "skills/") {
			continue
		}
		page, skill := string(content), strings.Split(name, "/")[1]
		if main := string(files["skills/"+skill+"/SKILL.md"]); path.Base(name) != "SKILL.md" && !strings.Contains(main, "| references/"+path.Base(name)) {
			t.Errorf("the main page does not lead to %s", name)
		} else if header := skillHeader.FindStringSubmatch(main); header == nil || header[1] != skill || strings.Count(main, "\n") > 90 {
			t.Errorf("%s needs its name and a description in plain YAML, and a short main page", skill)
		}
		for _, reference := range regexp.MustCompile(`references/\S+\.md`).FindAllString(page, -1) {
			if _, err := bundle.Skill(skill, reference); err != nil {
				t.Errorf("%s: %s: %v", name, reference, err)
			}
		}
		for _, block := range yamlBlock.FindAllStringSubmatch(page, -1) {
			if _, err := scenario.Parse(block[1]); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		for _, span := range codeSpan.FindAllStringSubmatch(page, -1) {
			code, scope := strings.TrimPrefix(span[1]+span[2], "node_modules/.bin/"), root
			if words := strings.Fields(code); len(words) > 1 && words[0] == "cordon" {
				var rest []string
				if scope, rest, err = root.Find(words[1:]); err != nil || scope.HasSubCommands() && len(rest) > 0 {
					t.Errorf("%s: there is no `%s`", name, code)
				}
				named[scope.Name()] = true
			}
			for _, flag := range flagName.FindAllStringSubmatch(code, -1) {
				if !anyHasFlag(scope, flag[1]) {
					t.Errorf("%s: `%s` has no --%s", name, scope.CommandPath(), flag[1])
				}
			}
		}
	}
	for _, command := range []string{"test", "init", "up", "down", "snapshot", "check"} {
		if !named[command] {
			t.Errorf("no skill names %s", command)
		}
	}
	stages := regexp.MustCompile(`'([a-z-]+)'`).FindAllStringSubmatch(regexp.MustCompile(`enum: \[\s*'resolve'[^\]]*`).FindString(string(files["testkit.js"])), -1)
	for i, stage := range report.StageIDs {
		if len(stages) != len(report.StageIDs) || stages[i][1] != string(stage) {
			t.Fatalf("dsh_test offers the stages %v", stages)
		}
	}
}
