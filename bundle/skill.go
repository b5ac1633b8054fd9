package bundle

import (
	"io/fs"
	"path"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Skill returns the main page of a skill, or one of its references.
func Skill(name, reference string) ([]byte, error) {
	page := "SKILL.md"
	if reference != "" {
		page = "references/" + strings.TrimSuffix(path.Base(reference), ".md") + ".md"
	}
	content, err := folder.ReadFile("skills/" + name + "/" + page)
	if err != nil {
		mains, _ := fs.Glob(folder, "skills/*/SKILL.md")
		references, _ := fs.Glob(folder, "skills/*/references/*.md")
		asArguments := strings.NewReplacer("skills/", "", "/SKILL.md", "", "/references/", " ", ".md", "")
		known := asArguments.Replace(strings.Join(append(mains, references...), ", "))
		return nil, say.Errorf("there is no such page; there are: %s", known)
	}
	return content, nil
}
