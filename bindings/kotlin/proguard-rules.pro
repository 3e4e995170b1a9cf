# JNA finds classes, fields and native methods by name.
-dontwarn java.awt.**
-keep class com.sun.jna.** { *; }
-keep class levelwright.** { *; }
