package trial

import (
	"context"
	"errors"
	"os"
	"reflect"
	"testing"

	"github.com/dsh-cordon/cordon/internal/base/steplog"
	"github.com/dsh-cordon/cordon/internal/dsh"
	"github.com/dsh-cordon/cordon/internal/plugin/evidence"
	"github.com/dsh-cordon/cordon/internal/plugin/rig"
	"github.com/dsh-cordon/cordon/internal/sandbox/egress"
)

func TestEveryPartOfASettingChangesTheControlsKey(t *testing.T) {
	keys := map[string]string{Setting{}.key(): "nothing"}
	for field := range reflect.TypeFor[Setting]().Fields() {
		var setting Setting
		value := reflect.ValueOf(&setting).Elem().FieldByIndex(field.Index)
		if value.Kind() == reflect.Slice {
			value.Set(reflect.MakeSlice(field.Type, 1, 1))
			value = value.Index(0)
		}
		if value.Kind() == reflect.Bool {
			value.SetBool(true)
		} else {
			value.SetString("x")
		}
		if other, taken := keys[setting.key()]; taken {
			t.Errorf("%s gives the key of %s", field.Name, other)
		}
		keys[setting.key()] = field.Name
	}
}

func TestOnlyWhatRanInTheRigIsEvidence(t *testing.T) {
	for err, want := range map[error]evidence.Kind{
		&rig.Died{}: evidence.Crash, &rig.Died{TimedOut: true}: evidence.Hang, steplog.Timeout(1): evidence.Hang,
		&steplog.Failure{}: evidence.Refusal, dsh.HostError("no"): evidence.Refusal,
		errors.Join(egress.ErrRegistry, &steplog.Failure{}): "", context.Canceled: "", os.ErrPermission: "",
	} {
		fault, ours := faultOf(evidence.Boot, err)
		if (ours != nil) != (want == "") || want != "" && fault.Kind != want {
			t.Errorf("%T: %+v, %v", err, fault, ours)
		}
	}
}
