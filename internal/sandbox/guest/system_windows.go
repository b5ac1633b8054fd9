package guest

import (
	"errors"
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/dsh-cordon/cordon/internal/base/cmdline"
	"github.com/dsh-cordon/cordon/internal/sandbox/wire"
)

const (
	canSignal   = false
	noProcesses = ""
	// killedCode is the exit code of the processes that we end. It is no status of Windows's, and no program's.
	killedCode = 0x2C0D0009
)

// group is a job object. No descendant can leave it, and the system ends them all if the guest dies.
type group windows.Handle

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startGroup starts the process suspended, so that it is in the job before it can start another.
func startGroup(program string, argv []string, attributes *os.ProcAttr) (*os.Process, group, error) {
	attributes.Sys = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_SUSPENDED}
	program = cmdline.Prepare(program, argv[1:], attributes.Sys)
	job, err := newJob()
	if err != nil {
		return nil, 0, err
	}
	process, err := os.StartProcess(program, argv, attributes)
	if err != nil {
		job.close()
		return nil, 0, err
	}
	if err := job.admit(process); err != nil {
		_, _ = process.Kill(), process.Release()
		job.close()
		return nil, 0, err
	}
	return process, job, nil
}

func newJob() (group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, os.NewSyscallError("CreateJobObject", err)
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	const class = windows.JobObjectExtendedLimitInformation
	if _, err := windows.SetInformationJobObject(job, class, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		group(job).close()
		return 0, os.NewSyscallError("SetInformationJobObject", err)
	}
	return group(job), nil
}

// admit puts a suspended process into the job, and lets it run.
func (g group) admit(process *os.Process) (err error) {
	gone := process.WithHandle(func(handle uintptr) {
		err = os.NewSyscallError("AssignProcessToJobObject", windows.AssignProcessToJobObject(windows.Handle(g), windows.Handle(handle)))
		if err != nil {
			return
		}
		if status, _, _ := resumeProcess.Call(handle); uint32(status) != 0 {
			err = os.NewSyscallError("NtResumeProcess", windows.NTStatus(status))
		}
	})
	return errors.Join(gone, err)
}

func (g group) kill() { _ = windows.TerminateJobObject(windows.Handle(g), killedCode) }

func (g group) close() { _ = windows.CloseHandle(windows.Handle(g)) }

// members lists the job's live processes, up to more than anyone would read.
func (g group) members() []uintptr {
	var list struct {
		assigned, listed uint32
		pids             [1024]uintptr
	}
	const class = windows.JobObjectBasicProcessIdList
	_ = windows.QueryInformationJobObject(windows.Handle(g), class, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	return list.pids[:list.listed]
}

// waitUntilEmpty waits for one member after another. One that has ended stays listed for a moment.
func (g group) waitUntilEmpty() {
	for pids := g.members(); len(pids) > 0; pids = g.members() {
		if process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(pids[0])); err == nil {
			_, _ = windows.WaitForSingleObject(process, windows.INFINITE)
			_ = windows.CloseHandle(process)
		}
		if left := g.members(); len(left) > 0 && left[0] == pids[0] {
			windows.SleepEx(10, false)
		}
	}
}

func exitOf(state *os.ProcessState) wire.Exit {
	if state.ExitCode() == killedCode {
		return wire.Exit{Code: -1, Signal: "SIGKILL"}
	}
	return wire.Exit{Code: state.ExitCode()}
}
