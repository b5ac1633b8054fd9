package say

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

const sample = `en: The host crashed after it had booted: %s
zh: 宿主启动后崩溃：%s

# A comment.
en: port %d of %q is taken: %w
zh: %[2]q 的端口 %[1]d 被占用：%[3]w

en: %s is not a folder
zh: %s 不是目录

en: interrupted
zh: 已中断

en: two
en:
en:   lines
zh: 两
zh: 行

en: Fix that error.
zh: 修复该错误。

en: %d files
zh: %d 个文件

en: Took %.1f s, or 100%%
zh: 用时 %.1f 秒，即 100%%

en: git status
`

func inChinese(t *testing.T) {
	Use(&Catalogue{"zh", fstest.MapFS{"a.txt": {Data: []byte(strings.ReplaceAll(sample, "\n", "\r\n"))}}})
	t.Cleanup(func() { Use(nil) })
}

func TestTextIsEnglishUntilItIsShown(t *testing.T) {
	inChinese(t)
	cause := errors.New("interrupted")
	err := Errorf("port %d of %q is taken: %w", 18080, "interrupted", cause)
	if err.Error() != `port 18080 of "interrupted" is taken: interrupted` || !errors.Is(err, cause) {
		t.Errorf("got %v", err)
	}
	folder := Errorf("%s is not a folder", "a")
	for _, each := range [][2]string{
		{err.Error(), `"interrupted" 的端口 18080 被占用：已中断`},
		{Sprintf("%s", Sprintf("%v", folder)), "a 不是目录"},
		{Errorf("--with: %w", folder).Error(), "--with: a 不是目录"},
		{errors.Join(folder, errors.New("EPERM"), folder).Error(), "a 不是目录\nEPERM\na 不是目录"},
		{Count(2, "%d file", "%d files") + ", " + Count(3000, "%d file", "%d files"), "2 个文件，3000 个文件"},
		{"a.js, " + Count(7, "%d file", "%d files"), "a.js, 7 个文件"},
		{"2 files: Error: 3 files", "2 个文件：Error: 3 files"},
		{"Fix that error. " + folder.Error(), "修复该错误。a 不是目录"},
		{"\n  two\n\n  lines\n", "\n  两\n行\n"},
		{Sprintf("\nTook %.1f s, or 100%%\n", 1234.56), "\n用时 1234.6 秒，即 100%\n"},
		{Sprintf("%-*s|", 3, "a"), "a  |"},
		{"git status", "git status"},
		{"", ""},
	} {
		if got := Local(each[0]); got != each[1] {
			t.Errorf("%q gives %q, not %q", each[0], got, each[1])
		}
	}
}

func TestAPluginsWordsAndNamesStay(t *testing.T) {
	inChinese(t)
	for _, words := range []string{"interrupted", "Error: b is not a folder", "12 files", "100%d ${x}", "a\n  at b.js:1, c; d"} {
		if got := Local(Sprintf("The host crashed after it had booted: %s", words)); got != "宿主启动后崩溃："+words {
			t.Errorf("got %q", got)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.String().Draw(t, "words")
		if got := Localf("The host crashed after it had booted: %s", words); got != "宿主启动后崩溃："+words || Local(words) != words {
			t.Fatalf("got %q and %q", got, Local(words))
		}
	})
}

func TestTextFromElsewhereIsRecognised(t *testing.T) {
	inChinese(t)
	redacted := strings.ReplaceAll(Sprintf("The host crashed after it had booted: %s", "key sk-1\nat a.js"), "sk-1", "***")
	if got := Local(redacted); got != "宿主启动后崩溃：key ***\nat a.js" {
		t.Errorf("got %q", got)
	}
	const stored = `port 80 of "x" is taken: c is not a folder`
	if Local(stored) != stored || Recall(stored) != `"x" 的端口 80 被占用：c 不是目录` {
		t.Errorf("got %q and %q", Local(stored), Recall(stored))
	}
}

func TestTheMemoryIsBounded(t *testing.T) {
	inChinese(t)
	long, last := strings.Repeat("x", 10_000), ""
	for i := range 2000 {
		last = Sprintf("%s is not a folder", fmt.Sprint(long, i))
	}
	if made := &current.Load().made; (len(made.newer)+len(made.older))*len(long) > 2*memoryBytes || !strings.HasSuffix(Local(last), "目录") {
		t.Errorf("it holds %d and %d sentences", len(made.newer), len(made.older))
	}
}

func TestWantedLanguage(t *testing.T) {
	for settings, want := range map[string]string{
		"":                                       "zh", // the system's
		"LANG=en_US.UTF-8":                       "en",
		"LANG=zh_CN.utf8":                        "zh",
		"LANG=zh_TW@stroke":                      "zh",
		"LANG=zh_CN.GBK":                         "en",
		"LANG=zh_CN.UTF-8 LC_ALL=C":              "c",
		"LANG=en_US LC_MESSAGES=zh_CN.UTF-8":     "zh",
		"LC_ALL=zh_CN.UTF-8 CORDON_LANG=en":      "en",
		"LC_ALL=zh_CN.GBK CORDON_LANG=ZH-Hans":   "zh",
		"LANG=C.UTF-8 CORDON_LANG=zh_CN.GB18030": "zh",
	} {
		getenv := func(name string) string {
			_, after, _ := strings.Cut(" "+settings, " "+name+"=")
			value, _, _ := strings.Cut(after, " ")
			return value
		}
		if got := wanted(getenv, func() string { return "zh-Hans-CN" }); got != want {
			t.Errorf("%q gives %q, not %q", settings, got, want)
		}
	}
}
