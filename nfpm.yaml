# The .deb and .rpm that `make dist` builds.
name: ibsh
arch: ${ARCH}
version: ${VERSION}
section: admin
maintainer: The ibsh maintainers
description: A Starlark shell for managing InfiniBand and Omni-Path fabrics
contents:
  - src: build/package/ibsh
    dst: /usr/bin/ibsh
  - src: build/package/ibsh.1.gz
    dst: /usr/share/man/man1/ibsh.1.gz
  - src: build/package/ibsh.bash
    dst: /usr/share/bash-completion/completions/ibsh
  - src: build/package/_ibsh
    dst: /usr/share/zsh/vendor-completions/_ibsh
    packager: deb
  - src: build/package/_ibsh
    dst: /usr/share/zsh/site-functions/_ibsh
    packager: rpm
