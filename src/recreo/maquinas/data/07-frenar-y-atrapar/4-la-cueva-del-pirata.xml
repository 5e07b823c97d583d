<?xml version="1.0" ?>
<Stage setting="coast" gravity="9.8" maxtime="0" a="115560" b="60" c="7656" d="9" width="1000" height="600" hold="4" format="2" id="0156e06d-3832-5eb8-9724-0f2f3b7ac3f2" name="La cueva del pirata" hint="La pelota entra en la cueva y vuelve a salir. ¿Qué puerta deja entrar, pero no salir?" hint2="Una cuerda se afloja hacia un lado y se tensa hacia el otro. Una barra no dejaría abrir la puerta." hint3="Cuelga una plataforma en la entrada, casi hasta el hielo, y ata su punta al punto fijo de adentro con una cuerda." idea="Una cuerda tira, pero no empuja: la puerta se abre hacia un solo lado, igual que una válvula.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="220" minlength="40" number="1" price="20"/>
    <RopeProperties maxlength="220" minlength="40" number="2" price="20"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="90" minlength="60" number="2" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="950" posy="60" radiusposx="965" radiusposy="60" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="410" posy="385" radiusposx="460" radiusposy="385" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="450" posy="320" radiusposx="460" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="300" posy="290" radiusposx="310" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1000" posy="25"/>
            <Vertex posx="980" posy="40"/>
            <Vertex posx="958" posy="85"/>
            <Vertex posx="920" posy="165"/>
            <Vertex posx="850" posy="275"/>
            <Vertex posx="770" posy="360"/>
            <Vertex posx="700" posy="398"/>
            <Vertex posx="640" posy="405"/>
            <Vertex posx="580" posy="392"/>
            <Vertex posx="590" posy="440"/>
            <Vertex posx="640" posy="490"/>
            <Vertex posx="625" posy="550"/>
            <Vertex posx="660" posy="600"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="170"/>
            <Vertex posx="70" posy="130"/>
            <Vertex posx="150" posy="150"/>
            <Vertex posx="240" posy="110"/>
            <Vertex posx="340" posy="160"/>
            <Vertex posx="420" posy="230"/>
            <Vertex posx="465" posy="305"/>
            <Vertex posx="440" posy="322"/>
            <Vertex posx="400" posy="275"/>
            <Vertex posx="330" posy="270"/>
            <Vertex posx="300" posy="290"/>
            <Vertex posx="230" posy="235"/>
            <Vertex posx="130" posy="220"/>
            <Vertex posx="100" posy="250"/>
            <Vertex posx="100" posy="345"/>
            <Vertex posx="470" posy="455"/>
            <Vertex posx="440" posy="510"/>
            <Vertex posx="460" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="100" posy="320"/>
            <Vertex posx="475" posy="432"/>
            <Vertex posx="470" posy="455"/>
            <Vertex posx="100" posy="345"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="100" posy="250"/>
            <Vertex posx="130" posy="220"/>
            <Vertex posx="155" posy="224"/>
            <Vertex posx="128" posy="328"/>
            <Vertex posx="100" posy="320"/>
        </Terrain>
    </TerrainCollection>
</Stage>
