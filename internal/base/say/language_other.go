//go:build !windows && !darwin

package say

// systemLanguage is empty where the environment is the only setting.
func systemLanguage() string { return "" }
