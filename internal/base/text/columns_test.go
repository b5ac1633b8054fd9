package text

import "testing"

func TestColumnsAndCutsCountWideCharactersTwice(t *testing.T) {
	got := Columns([][]string{{"任务", "状态", ""}, {"a", "\x1b[31mok\x1b[0m", "x"}, {}, {"a long last cell"}})
	if want := "任务  状态\na     \x1b[31mok\x1b[0m    x\n\na long last cell\n"; got != want {
		t.Errorf("got %q", got)
	}
	if Fit("插件树", 5) != "插件…" || Fit("插件树", 6) != "插件树" || Pad("插", 3) != "插 " {
		t.Errorf("got %q, %q and %q", Fit("插件树", 5), Fit("插件树", 6), Pad("插", 3))
	}
}
