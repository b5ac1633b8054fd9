package page

import (
	"path/filepath"
	"testing"

	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestOnboardingSettingsComeFromTheHost(t *testing.T) {
	const client = "node_modules/@deepseek-ai/dsh-client-ui-settings-models/lib/client.js"
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{
		"bin/dsh": "", client: `const WELCOME_NOTICE_SETTINGS_NAMESPACE='ui-next',WELCOME_NOTICE_VERSION = "2030.1";`,
	})
	got, err := OnboardingSettings(filepath.Join(dir, "bin/dsh"))
	if err != nil || string(got) != "\"ui-next\":\n  \"welcomeNoticeVersion\": \"2030.1\"\n" {
		t.Errorf("%s, %v", got, err)
	}
	testenv.Write(t, dir, map[string]string{client: `const WELCOME_NOTICE_VERSION = "2030.1";`})
	if got, err := OnboardingSettings(dir); err == nil {
		t.Errorf("guessed %s", got)
	}
}
