from rtac.cli import main

raise SystemExit(main())
