<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="126900" b="60" c="3684" d="4" width="1000" height="600" hold="0.5" format="2" id="8e44308d-35da-593c-a095-b1f4d82249a6" name="Correo exprés" hint="El correo debe subir hasta la casita. ¿Quién lo lleva, y por dónde cruza?" hint2="Necesitas un carrito y un puente colgante que aguante su peso. ¡Fíjate hacia dónde giran las ruedas!" hint3="Cruza con dos plataformas y cuelga su unión del techo. Arma bajo la pelota un carrito que vaya a la izquierda." idea="Un puente aguanta su propio peso, el del vehículo y el de la carga; la cuerda pasa parte de todo eso al techo.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="180" minlength="40" number="3" price="30"/>
    <RopeProperties maxlength="380" minlength="40" number="3" price="20"/>
    <WheelProperties torque="30" decaytime="12" maxradius="40" minradius="28" number="2" price="40"/>
    <MetalPlatformProperties maxlength="160" minlength="40" number="4" price="25" breakforce="600"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="830" posy="340" radiusposx="845" radiusposy="340" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="120" posy="290" radiusposx="175" radiusposy="290" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="680" posy="440" radiusposx="690" radiusposy="440" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="400" radiusposx="410" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="540" posy="110" radiusposx="550" radiusposy="110" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1000" posy="200"/>
            <Vertex posx="985" posy="200"/>
            <Vertex posx="985" posy="130"/>
            <Vertex posx="955" posy="130"/>
            <Vertex posx="955" posy="230"/>
            <Vertex posx="925" posy="260"/>
            <Vertex posx="935" posy="280"/>
            <Vertex posx="935" posy="435"/>
            <Vertex posx="705" posy="435"/>
            <Vertex posx="690" posy="445"/>
            <Vertex posx="695" posy="470"/>
            <Vertex posx="730" posy="510"/>
            <Vertex posx="715" posy="600"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="190"/>
            <Vertex posx="20" posy="175"/>
            <Vertex posx="20" posy="110"/>
            <Vertex posx="45" posy="110"/>
            <Vertex posx="45" posy="160"/>
            <Vertex posx="120" posy="115"/>
            <Vertex posx="220" posy="190"/>
            <Vertex posx="205" posy="205"/>
            <Vertex posx="65" posy="205"/>
            <Vertex posx="65" posy="345"/>
            <Vertex posx="183" posy="345"/>
            <Vertex posx="250" posy="371"/>
            <Vertex posx="260" posy="385"/>
            <Vertex posx="260" posy="460"/>
            <Vertex posx="295" posy="460"/>
            <Vertex posx="295" posy="398"/>
            <Vertex posx="310" posy="385"/>
            <Vertex posx="375" posy="395"/>
            <Vertex posx="388" posy="408"/>
            <Vertex posx="380" posy="440"/>
            <Vertex posx="350" posy="490"/>
            <Vertex posx="370" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="400" posy="0"/>
            <Vertex posx="680" posy="0"/>
            <Vertex posx="660" posy="45"/>
            <Vertex posx="590" posy="65"/>
            <Vertex posx="555" posy="110"/>
            <Vertex posx="525" posy="110"/>
            <Vertex posx="490" posy="65"/>
            <Vertex posx="420" posy="45"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="66" posy="206"/>
            <Vertex posx="370" posy="206"/>
            <Vertex posx="370" posy="344"/>
            <Vertex posx="66" posy="344"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="710" posy="387" radiusposx="730" radiusposy="387" radius="20" maxradius="0" minradius="0"/>
        <Checkpoint posx="590" posy="364" radiusposx="615" radiusposy="364" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="460" posy="345" radiusposx="485" radiusposy="345" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="280" posy="318" radiusposx="305" radiusposy="318" radius="25" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
