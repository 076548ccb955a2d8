"""Magic's rules and verbs, as kernels. A rule asks; it never decides."""
