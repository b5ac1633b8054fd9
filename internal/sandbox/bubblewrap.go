package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
)

// nobody is who root's sandboxes run as: with real uid 0, /proc/sys would be writable inside.
const nobody = 65534

// Bubblewrap confines with Linux namespaces and needs no daemon. Inside are the system's programs
// and libraries, the given mounts, an empty /tmp and a loopback interface.
type Bubblewrap struct {
	Program string // the bwrap executable
	Cordon  string // the cordon executable
	// KeepRoot keeps uid 0, without capabilities, for callers whose files must stay root's.
	KeepRoot bool
}

// Info implements Runner.
func (b Bubblewrap) Info() Info {
	info := Info{Name: "bubblewrap", Isolation: "bubblewrap", Platform: thisPlatform, Confined: true}
	if os.Geteuid() == 0 && !b.KeepRoot {
		info.Owner = nobody
	}
	return info
}

// SystemPaths is not all of /usr or /etc: /usr/src holds projects and /usr/local/etc npm's tokens.
// And it is never all of /, since a socket on a read-only mount still takes connections.
var SystemPaths = []string{
	"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share", "/usr/include",
	"/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/share", "/usr/local/include",
	"/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store",
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/fonts", "/etc/os-release", "/etc/protocols", "/etc/services",
	"/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/ca-certificates", "/etc/pki/tls/certs", "/etc/pki/ca-trust", "/etc/crypto-policies",
	"/etc/chromium.d",
}

// Home is the home folder of the user inside, for programs that ask the user database.
const Home = "/cordon/home"

// Etc returns the files that make the inside a small machine of its own. Its name server is on
// loopback, so that a query is sent, seen by the network observer, and refused at once.
func Etc(uid, gid int) map[string]string {
	return map[string]string{
		"/etc/passwd":        fmt.Sprintf("user:x:%d:%d::%s:/bin/bash\n", uid, gid, Home),
		"/etc/group":         fmt.Sprintf("user:x:%d:\n", gid),
		"/etc/hosts":         "127.0.0.1 localhost cordon\n::1 localhost\n",
		"/etc/resolv.conf":   "nameserver 127.0.0.53\noptions attempts:1 timeout:1\n",
		"/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
	}
}

// Guest implements Runner.
func (b Bubblewrap) Guest(mounts []Mount) (*exec.Cmd, func(), error) {
	const cordon = "/cordon/guest"
	guest := []string{cordon, "guest"}
	uid, gid := os.Geteuid(), os.Getegid()
	args := []string{
		"--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--hostname", "cordon",
		"--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL", "--chdir", "/",
		"--proc", "/proc", "--dev", "/dev", "--perms", "1777", "--tmpfs", "/dev/shm", "--perms", "1777", "--tmpfs", "/tmp",
	}
	if owner := b.Info().Owner; owner != 0 {
		// Root makes the mounts, which may lie in its closed home; the guest then gives root up.
		args = append(args, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID")
		guest = append(guest, "--user", strconv.Itoa(owner))
		uid, gid = owner, owner
	} else if args = append(args, "--unshare-user"); uid == 0 {
		args = append(args, "--ro-bind", "/proc/sys", "/proc/sys", "--ro-bind-try", "/proc/sysrq-trigger", "/proc/sysrq-trigger")
	}
	folders := parentFolders{"/tmp": true}
	for _, path := range SystemPaths {
		if target, err := os.Readlink(path); err == nil {
			args = append(folders.create(args, path), "--symlink", target, path)
		} else {
			args = append(folders.create(args, path), "--ro-bind-try", path, path)
		}
	}
	command := exec.Command(b.Program)
	release := func() {
		for _, file := range command.ExtraFiles {
			file.Close()
		}
	}
	for path, content := range Etc(uid, gid) {
		reader, writer, err := os.Pipe()
		if err != nil {
			release()
			return nil, nil, err
		}
		_, _ = writer.WriteString(content)
		writer.Close()
		args = append(args, "--perms", "0644", "--file", strconv.Itoa(3+len(command.ExtraFiles)), path)
		command.ExtraFiles = append(command.ExtraFiles, reader)
	}
	for _, mount := range append([]Mount{{Source: b.Cordon, Target: cordon}}, mounts...) {
		flag := "--ro-bind"
		if mount.Writable {
			flag = "--bind"
		}
		args = append(folders.create(args, mount.Target), flag, mount.Source, mount.Target)
	}
	command.Args = append(append(command.Args, append(args, "--remount-ro", "/", "--")...), guest...)
	command.Env = []string{}
	return command, release, nil
}

// parentFolders makes a mount's parents open to everyone. Left to bubblewrap they are root's alone.
type parentFolders map[string]bool

func (made parentFolders) create(args []string, target string) []string {
	for i := 1; i < len(target); i++ {
		if target[i] == '/' && !made[target[:i]] {
			made[target[:i]] = true
			args = append(args, "--perms", "0755", "--dir", target[:i])
		}
	}
	return args
}
